//go:build !js

package cli

import (
	"fmt"
	"net"
)

const usualAddress = "127.0.0.1:8080"

// listen takes the value of --addr. With none it listens on loopback.
func listen(address string) (net.Listener, error) {
	if address == "" {
		if listener, err := net.Listen("tcp", usualAddress); err == nil {
			return listener, nil
		}
		return net.Listen("tcp", "127.0.0.1:0")
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, usageError{fmt.Errorf("--addr: %w; write HOST:PORT or :PORT", err)}
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--addr: %w; try another port", err)
	}
	return listener, nil
}

// addressesOf gives what to type into a browser: for a listener on every interface, each of them.
func addressesOf(listener net.Listener) []string {
	bound := *listener.Addr().(*net.TCPAddr)
	interfaces, err := net.InterfaceAddrs()
	if !bound.IP.IsUnspecified() || err != nil {
		return []string{bound.String()}
	}
	var addresses []string
	for _, address := range interfaces {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil {
			bound.IP = network.IP
			addresses = append(addresses, bound.String())
		}
	}
	return addresses
}
