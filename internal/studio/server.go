package studio

import (
	"net"
	"net/http"
	"slices"
	"strings"
)

// policy lets the page use its own files and what it makes of the handler's answers, and nothing else.
// The printing frame holds a PDF, which browsers count as an object.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; " +
	"img-src 'self' blob:; frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'"

// Server returns the whole studio, for a listener on loopback.
func Server(options Options) http.Handler {
	s := newStudio(options)
	mux := http.NewServeMux()
	mux.Handle("/api/", s.api())
	mux.Handle("/", s.resources(onServer))
	return guarded(mux)
}

// guarded keeps other sites out. Checking the Host stops a site whose name
// has been pointed at loopback, and checking the Origin stops the rest.
func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy+"; frame-ancestors 'self'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !namesLoopback(r.Host):
			http.Error(w, "Open the studio at the address that mazebook serve printed.", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "The studio answers only its own page.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func namesLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return slices.Contains([]string{"127.0.0.1", "localhost"}, strings.ToLower(host))
}
