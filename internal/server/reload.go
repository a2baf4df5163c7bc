package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// A credential is read at the start and on each reload. One that cannot be read stays as it was.
type credential struct {
	source string
	load   func() error
}

func (s *Server) credentials() (all []credential) {
	if s.config.Tokens != "" {
		all = append(all, credential{"tokens", s.loadTokens})
	}
	if s.config.CertFile != "" {
		all = append(all, credential{"certificate", s.loadCertificate})
	}
	return all
}

func (s *Server) loadTokens() error {
	read, err := readTokens(s.config.Tokens)
	if err == nil {
		s.tokens.Store(&read)
	}
	return err
}

func (s *Server) loadCertificate() error {
	certificate, err := tls.LoadX509KeyPair(s.config.CertFile, s.config.KeyFile)
	if err != nil {
		return fmt.Errorf("--tls-cert and --tls-key: %w", err)
	}
	s.certificate.Store(&certificate)
	return nil
}

// Certificate is the one last read, or nil.
func (s *Server) Certificate() *tls.Certificate { return s.certificate.Load() }

// reloadCredentials tells of a failure through a tenure's sources, or with none in the log.
func (s *Server) reloadCredentials(ctx context.Context, t *tenure) (warnings []string) {
	for _, c := range s.credentials() {
		err := c.load()
		if t != nil {
			t.engine.Note(ctx, c.source, err)
		} else if err != nil {
			supervise.LogChange(s.logger, c.source, err)
		}
		if err != nil {
			warnings = append(warnings, fmt.Sprintf("the old %s will go on being used: %v", c.source, err))
		}
	}
	return warnings
}

// Reload reads the tokens, the certificate and the contract again, and logs how that went. Each stands or falls
// by itself, so a broken contract cannot keep a token alive.
func (s *Server) Reload(ctx context.Context) (api.Reload, error) {
	t := s.judging()
	warnings := s.reloadCredentials(ctx, t)
	if t == nil {
		s.logger.Info("reloaded all but the contract, as this monitor is not judging the ledger: POST " + reloadPath + " reaches the one that is")
		return api.Reload{}, errStandingBy
	}
	result, err := t.engine.Reload(ctx)
	if err == nil {
		s.logger.Info("reloaded", "contract", result.Contract, "kept", result.Kept, "changes", len(result.Changes))
	}
	result.Warnings = append(warnings, result.Warnings...)
	return result, err
}

func (s *Server) reload(c *call) error {
	result, err := s.Reload(c.Context())
	if err != nil && !errors.Is(err, live.ErrUnavailable) && !errors.Is(err, live.ErrStopped) && !errors.Is(err, errStandingBy) {
		return refusal(http.StatusUnprocessableEntity, "the old contract stays in force: %v", err)
	}
	return answer(c, result, err)
}
