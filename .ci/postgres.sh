# A throwaway PostgreSQL on a free loopback port. start_postgres DIR sets postgres_url.

# It refuses to run as root.
as_postgres() {
  local program
  program=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)/$1
  shift
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$program" "$@"); else "$program" "$@"; fi
}

start_postgres() {
  local port
  port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  mkdir "$1"
  [ "$(id -u)" != 0 ] || chown postgres "$1"
  as_postgres initdb --pgdata "$1" --username test --auth trust --encoding UTF8 --no-locale --no-sync >/dev/null
  as_postgres pg_ctl --pgdata "$1" --log "$1/log" --wait start \
    --options "-h 127.0.0.1 -p $port -k $1 -c max_connections=300" >/dev/null
  postgres_data=$1
  postgres_url=postgres://test@127.0.0.1:$port/postgres
}

stop_postgres() {
  [ -z "${postgres_data:-}" ] || as_postgres pg_ctl --pgdata "$postgres_data" --mode immediate stop >/dev/null
}
