#!/usr/bin/env bash
# Runs a command with a throwaway MariaDB on loopback, and the PETMIND_TEST_MYSQL_* variables set for it.
# Needs mariadb-server and openssl. Example: native/store/tests/mariadb.sh cargo test -p petmind-store
set -euo pipefail
PATH=$PATH:/usr/sbin

admin() { mariadb-admin --no-defaults --socket="$dir/socket" --user=root "$@" >/dev/null 2>&1; }

start() {
  mariadbd --no-defaults --user="$(id -un)" --datadir="$dir/data" --socket="$dir/socket" --pid-file="$dir/pid" \
    --bind-address=127.0.0.1 --port="$port" --skip-name-resolve --init-file="$dir/init.sql" \
    --ssl-cert="$dir/server.pem" --ssl-key="$dir/server.key" >>"$dir/log" 2>&1 &
  until admin ping; do
    kill -0 $! 2>/dev/null || { cat "$dir/log" >&2; exit 1; }
    sleep 0.2
  done
}

stop() {
  admin shutdown || return 0
  while [ -e "$dir/pid" ]; do sleep 0.2; done
}

if [ "${1:?give a command to run}" = --restart ]; then
  dir=$2 port=$3
  stop
  start
  exit
fi

dir=$(mktemp -d) port=${PETMIND_TEST_MYSQL_PORT:-$((20000 + RANDOM % 10000))}
trap 'stop; rm -rf "$dir"' EXIT
certify() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "$@" 2>>"$dir/log"; }
certify -subj /CN=authority -keyout "$dir/ca.key" -out "$dir/ca.pem"
certify -subj /CN=database -keyout "$dir/server.key" -out "$dir/server.pem" -CA "$dir/ca.pem" -CAkey "$dir/ca.key" \
  -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1
cat >"$dir/init.sql" <<SQL
CREATE DATABASE IF NOT EXISTS petmind;
GRANT ALL ON petmind.* TO tester@'127.0.0.1' IDENTIFIED BY 'throwaway';
SQL
mariadb-install-db --no-defaults --user="$(id -un)" --datadir="$dir/data" --skip-test-db \
  --auth-root-authentication-method=normal --skip-name-resolve >>"$dir/log" 2>&1
echo "DROP USER IF EXISTS root@'127.0.0.1', root@'::1';" >>"$dir/init.sql"
start

export PETMIND_TEST_MYSQL_URL=mysql://tester:throwaway@127.0.0.1:$port/petmind
export PETMIND_TEST_MYSQL_CA=$dir/ca.pem
PETMIND_TEST_MYSQL_RESTART="bash '$(realpath "$0")' --restart '$dir' $port"
export PETMIND_TEST_MYSQL_RESTART
"$@"
