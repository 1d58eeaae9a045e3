# A throwaway server on a free loopback port. start_server BINARY goes to an empty folder, and sets
# origin. The server has no rate limits, may call no push service, and ends with the script.

start_server() {
  work=$(mktemp -d)
  cd "$work"
  mkfifo stdout
  env -i "$1" --listen 127.0.0.1:0 --no-rate-limit --push-hosts '' >stdout 2>log &
  server=$!
  trap 'kill "$server" 2>/dev/null || true; wait "$server" || true; rm -rf "$work"' EXIT
  if ! read -r _ _ origin <stdout; then
    cat log >&2
    exit 1
  fi
  export NO_PROXY=127.0.0.1 no_proxy=127.0.0.1 PYTHONDONTWRITEBYTECODE=1
}

server_logged_no_fault() {
  if grep -E 'ERROR|panicked' "$work/log" >&2; then
    echo "the server logged the faults above" >&2
    return 1
  fi
}
