#!/bin/sh
# Installs what the tests need beyond Go: PostgreSQL, a C compiler (to slow its disk), Chromium, Prometheus,
# PgBouncer and psycopg. With micromamba, it also puts PostgreSQL 18 in the folder that XCLOUD_PG18 names.
set -eu
pg18=${XCLOUD_PG18:-}
# shellcheck disable=SC3067 # every sh has -O
if [ -e "$pg18" ] && [ ! -O "$pg18" ]; then
  echo "$pg18 belongs to another account, and the tests would run what is in it. Set XCLOUD_PG18 to another folder." >&2
  exit 1
fi
if [ -n "$pg18" ] && [ ! -x "$pg18/bin/postgres" ] && command -v micromamba >/dev/null; then
  # Under root, the server runs as another account, which must be able to read it.
  (umask 022 && micromamba create -q -y -p "$pg18" --override-channels -c conda-forge postgresql=18 >/dev/null) ||
    echo "PostgreSQL 18 could not be installed, so the tests that need it are skipped." >&2
fi
missing=
ls /usr/lib/postgresql/*/bin/postgres >/dev/null 2>&1 || command -v postgres >/dev/null || missing="$missing postgresql"
command -v cc >/dev/null || missing="$missing gcc libc6-dev"
command -v chromium >/dev/null || missing="$missing chromium"
command -v prometheus >/dev/null || missing="$missing prometheus"
command -v pgbouncer >/dev/null || [ -x /usr/sbin/pgbouncer ] || missing="$missing pgbouncer"
/usr/bin/python3 -c 'import psycopg' 2>/dev/null || missing="$missing python3-psycopg"
[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
  echo "Install these, or the tests that need them are skipped:$missing" >&2
  exit 0
fi
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
# The tests run their own servers, so Debian is kept from starting the packages' services.
policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
  trap '$sudo rm -f $policy' EXIT
  trap 'exit 1' HUP INT TERM
  printf '#!/bin/sh\nexit 101\n' | $sudo tee $policy >/dev/null
  $sudo chmod +x $policy
fi
# shellcheck disable=SC2086 # the names are meant to split
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
for service in prometheus pgbouncer; do # nor at the next boot
  case $missing in *$service*)
    [ ! -d /run/systemd/system ] || $sudo systemctl disable --quiet $service.service
  esac
done
