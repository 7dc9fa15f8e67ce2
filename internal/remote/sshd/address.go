package sshd

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

// ParseAddress returns an address to listen on as IP:PORT or :PORT. It takes no
// host name but localhost, because looking one up would contact another machine.
func ParseAddress(address string) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if !strings.Contains(address, ":") {
		host, port, err = "", address, nil
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	_, hostErr := netip.ParseAddr(host)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil || host != "" && hostErr != nil {
		return "", fmt.Errorf("cannot listen on %q: use :PORT or IP:PORT, like :2222 or 127.0.0.1:0", address)
	}
	return net.JoinHostPort(host, port), nil
}

func listen(address string) (net.Listener, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address)
	if refusal, ok := errors.AsType[*os.SyscallError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another port or address", address, refusal.Err)
	}
	return listener, err
}

// Address returns the address that the server was given, with the port that is really in use.
func (s *Server) Address() string {
	host, _, _ := net.SplitHostPort(s.config.Address)
	return net.JoinHostPort(host, strconv.Itoa(int(s.bound().Port())))
}

// Commands returns the ssh lines that user could connect with, likeliest first.
func (s *Server) Commands(user string) []string {
	interfaces, _ := net.InterfaceAddrs() // without them, loopback is offered
	return commands(s.bound(), interfaces, user)
}

func (s *Server) bound() netip.AddrPort { return s.listener.Addr().(*net.TCPAddr).AddrPort() }

// commands returns the lines by which a client could reach a port: its own
// address or, if it listens everywhere, those of the machine's interfaces.
func commands(bound netip.AddrPort, interfaces []net.Addr, user string) []string {
	const most = 4
	addresses := []netip.Addr{bound.Addr().Unmap()}
	if addresses[0].IsUnspecified() {
		addresses = reachable(interfaces, addresses[0].Is6())
	}
	var lines []string
	for _, address := range addresses[:min(len(addresses), most)] {
		lines = append(lines, fmt.Sprintf("ssh -p %d %s@%v", bound.Port(), user, address))
	}
	return lines
}

// reachable picks the addresses that another machine could use, IPv4 first.
func reachable(interfaces []net.Addr, withIPv6 bool) []netip.Addr {
	var addresses []netip.Addr
	for _, network := range interfaces {
		prefix, err := netip.ParsePrefix(network.String())
		if address := prefix.Addr(); err == nil && address.IsGlobalUnicast() && (withIPv6 || address.Is4()) {
			addresses = append(addresses, address)
		}
	}
	if len(addresses) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return a.BitLen() - b.BitLen() })
	return addresses
}
