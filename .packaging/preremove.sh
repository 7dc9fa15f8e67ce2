#!/bin/sh
# Stops the club on removal, but not on an upgrade. It stays enabled, so that it returns if it is reinstalled.
set -e
[ -d /run/systemd/system ] || exit 0
case "$1" in
remove) deb-systemd-invoke stop warroom.service || true ;; # dpkg
0) systemctl stop warroom.service || true ;;               # rpm
esac
