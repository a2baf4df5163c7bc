// Package proctest runs the programs that tests and benchmarks use as servers.
package proctest

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"
)

// FreePort leaves a connection in TIME_WAIT on a port of loopback. For a minute, only one who asks for that port can then have it.
func FreePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		return 0, err
	}
	defer client.Close()
	server, err := listener.Accept()
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, server.Close() // the end that closes first waits
}

// Listening is a check for Start: that a port of loopback takes connections.
func Listening(port int) func(context.Context) error {
	return func(ctx context.Context) error {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil {
			return err
		}
		return conn.Close()
	}
}

// A Process is a server that has been started.
type Process struct {
	process *os.Process
	exited  chan struct{}
	output  bytes.Buffer // safe to read once exited is closed
}

// Start runs a command, and waits up to a minute for a check to pass. After an error, which has the output, nothing is left running.
func Start(ctx context.Context, cmd *exec.Cmd, ready func(context.Context) error) (*Process, error) {
	p := &Process{exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p.process = cmd.Process
	go func() {
		_ = cmd.Wait() // the output says more than the exit status
		close(p.exited)
	}()
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		err := ready(ctx)
		if err == nil {
			return p, nil
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-p.exited:
		case <-ctx.Done():
			p.Stop(os.Interrupt)
		}
		return nil, fmt.Errorf("%s did not start: %w\n%s", cmd.Path, err, &p.output)
	}
}

// PID is the process's id.
func (p *Process) PID() int { return p.process.Pid }

// Stop sends a signal and waits for the process to exit, or kills it after 30 s. On nil it does nothing.
func (p *Process) Stop(signal os.Signal) {
	if p == nil {
		return
	}
	_ = p.process.Signal(signal) // fails only if it has already exited
	select {
	case <-p.exited:
	case <-time.After(30 * time.Second):
		_ = p.process.Kill()
		<-p.exited
	}
}
