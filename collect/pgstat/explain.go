package pgstat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
)

// ErrDown marks the failures that show the server not to be serving.
var ErrDown = errors.New("the database is down")

// meanings words SQLSTATE codes and their classes. The server's own messages may quote data.
var meanings = map[string]string{
	"08":    "the connection was refused or broken",
	"0A":    "the server does not support this, or it is not a plain SELECT",
	"21":    "a subquery gives more than one row",
	"22":    "a value is not valid",
	"22012": "division by zero",
	"25006": "the query writes, and may only read",
	"28":    "the role does not exist, or may not log in from here",
	"28P01": "the password is wrong",
	"3D000": "the database does not exist",
	"3F000": "no such schema",
	"40":    "the query conflicted with another, or with recovery",
	"42":    "the query is not valid",
	"42501": "the role lacks a privilege",
	"42601": "the SQL is not one well-formed SELECT",
	"42703": "no such column",
	"42883": "no such function or operator",
	"42P01": "no such table",
	"53":    "the server is out of memory, disk or another resource",
	"53300": "no connection slot is free",
	"55P03": "a lock was not granted",
	"57":    "the server ended the session",
	"57014": "the query timed out or was cancelled",
	"57P03": "the server is starting up, shutting down or recovering",
	"P0":    "a function raised an error",
}

func class(e *pgconn.PgError) string { return fmt.Sprintf("%.2s", e.Code) }

func meaning(e *pgconn.PgError) string {
	return fmt.Sprintf("%s (SQLSTATE %.5s)", cmp.Or(meanings[e.Code], meanings[class(e)], "the server gave an error"), e.Code)
}

// explain words the failure of a statement, or returns nil.
func explain(err error) error {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		return errors.New(meaning(answer))
	}
	if _, ok := errors.AsType[*pgproto3.ExceededMaxBodyLenErr](err); ok {
		return errors.New("a row is too long")
	}
	if timedOut(err) {
		return errors.New("the query timed out")
	}
	return err
}

// explainLogin words the failure to connect. accepted says that some address took the socket.
func explainLogin(err error, accepted bool) error {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch {
		case answer.Code == "53300" && answer.Routine == "InitializeSessionUserId":
			return errors.New("cannot log in: the role is at its connection limit") // other roles are served
		case class(answer) == "53", class(answer) == "57":
			return fmt.Errorf("%w: %s", ErrDown, meaning(answer))
		}
		return fmt.Errorf("cannot log in: %s", meaning(answer))
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok && !accepted {
		return fmt.Errorf("cannot look up the database's host: %s", lookup.Err)
	}
	isOneOf := func(causes ...error) bool {
		return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
	}
	switch {
	case timedOut(err):
		return fmt.Errorf("%w: the connection timed out", ErrDown)
	case isOneOf(io.EOF, io.ErrUnexpectedEOF, syscall.ECONNRESET, syscall.EPIPE):
		return fmt.Errorf("%w: the connection was closed with no answer", ErrDown)
	case !accepted && isOneOf(syscall.ECONNREFUSED, syscall.ENOENT, syscall.EAGAIN): // the last two are a Unix socket's
		return fmt.Errorf("%w: the connection was refused", ErrDown)
	case !accepted && isOneOf(syscall.EHOSTUNREACH):
		return fmt.Errorf("%w: its host does not answer", ErrDown)
	}
	return fmt.Errorf("cannot connect to the database: %w", rootCause(err))
}

func timedOut(err error) bool {
	return pgconn.Timeout(err) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, os.ErrDeadlineExceeded)
}

// rootCause drops the wrappers, which quote parts of the URL.
func rootCause(err error) error {
	if attempts, ok := err.(interface{ Unwrap() []error }); ok {
		all := attempts.Unwrap()
		return rootCause(all[len(all)-1])
	}
	if inner := errors.Unwrap(err); inner != nil {
		return rootCause(inner)
	}
	return err
}
