#!/bin/sh
# Installs what the tests need beyond Go: PostgreSQL, a C compiler (to slow its disk), Chromium and Prometheus.
set -eu
missing=
ls /usr/lib/postgresql/*/bin/postgres >/dev/null 2>&1 || command -v postgres >/dev/null || missing="$missing postgresql"
command -v cc >/dev/null || missing="$missing gcc libc6-dev"
command -v chromium >/dev/null || missing="$missing chromium"
command -v prometheus >/dev/null || missing="$missing prometheus"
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
case $missing in *prometheus*) # nor at the next boot
  [ ! -d /run/systemd/system ] || $sudo systemctl disable --quiet prometheus.service
esac
