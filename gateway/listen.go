package gateway

import (
	"fmt"
	"net"
)

// Listen opens an address for clients.
func (g *Gateway) Listen(address string) (*net.TCPListener, error) {
	own, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, err
	}
	// A server whose name cannot be looked up now may be there later.
	if server, err := net.ResolveTCPAddr("tcp", g.config.Upstream); err == nil && reaches(server, own) {
		return nil, fmt.Errorf("%s is also the upstream, so the gateway would connect to itself", address)
	}
	network := "tcp"
	if own.IP.To4() != nil { // or 0.0.0.0 would open IPv6 too, which a firewall may not cover
		network = "tcp4"
	}
	return net.ListenTCP(network, own)
}

// reaches reports whether dialling one address is sure to arrive at a listener on another.
func reaches(dialled, listening *net.TCPAddr) bool {
	isAny := func(ip net.IP) bool { return ip == nil || ip.IsUnspecified() }
	local := isAny(dialled.IP) || dialled.IP.IsLoopback()
	return dialled.Port == listening.Port && dialled.Port != 0 && (dialled.IP.Equal(listening.IP) || local && isAny(listening.IP))
}
