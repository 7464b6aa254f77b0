#!/usr/bin/env bash
# Runs a command with a throwaway MariaDB or MySQL on loopback, and the PETMIND_TEST_MYSQL_* variables set for it.
# Needs openssl, and mariadb-server or MySQL's mysqld, which is taken from $MYSQLD or else from the path.
# Example: native/store/tests/database.sh mariadb cargo test -p petmind-store -- --ignored mysql
set -euo pipefail
PATH=$PATH:/usr/sbin

usage="usage: database.sh mariadb|mysql COMMAND..."
kind=${1:?$usage}
shift
case $kind in
  mariadb) server=(mariadbd --no-defaults) ;;
  mysql) server=("${MYSQLD:-mysqld}" --no-defaults --mysqlx=OFF --skip-log-bin) ;;
  *) echo "$usage" >&2 && exit 2 ;;
esac
# MariaDB installs a mysqld too.
if [ "$kind" = mysql ] && [[ $("${server[0]}" --version) == *MariaDB* ]]; then
  echo "${server[0]} is MariaDB's. Set MYSQLD to MySQL's own" >&2
  exit 2
fi

fail() { cat "$dir/log" >&2 && exit 1; }

start() {
  : >"$dir/log"
  "${server[@]}" --user="$(id -un)" --datadir="$dir/data" --socket="$dir/socket" --pid-file="$dir/pid" \
    --bind-address=127.0.0.1 --port="$port" --skip-name-resolve --init-file="$dir/init.sql" \
    --ssl-ca="$dir/ca.pem" --ssl-cert="$dir/server.pem" --ssl-key="$dir/server.key" >>"$dir/log" 2>&1 &
  until grep -q 'ready for connections' "$dir/log"; do
    kill -0 $! 2>/dev/null || fail
    sleep 0.2
  done
}

stop() {
  [ -e "$dir/pid" ] && kill "$(cat "$dir/pid")" || return 0
  while [ -e "$dir/pid" ]; do sleep 0.2; done
}

if [ "${1:?$usage}" = --restart ]; then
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
CREATE USER IF NOT EXISTS tester@'127.0.0.1' IDENTIFIED BY 'throwaway';
GRANT ALL ON *.* TO tester@'127.0.0.1' WITH GRANT OPTION;
DROP USER IF EXISTS root@'127.0.0.1', root@'::1';
SQL
if [ "$kind" = mysql ]; then
  "${server[@]}" --user="$(id -un)" --datadir="$dir/data" --initialize-insecure
else
  mariadb-install-db --no-defaults --user="$(id -un)" --datadir="$dir/data" --skip-test-db --skip-name-resolve
fi >>"$dir/log" 2>&1 || fail
start

export PETMIND_TEST_MYSQL_URL=mysql://tester:throwaway@127.0.0.1:$port/petmind
export PETMIND_TEST_MYSQL_CA=$dir/ca.pem
PETMIND_TEST_MYSQL_RESTART="bash '$(realpath "$0")' $kind --restart '$dir' $port"
export PETMIND_TEST_MYSQL_RESTART
"$@"
