#!/bin/sh
# Makes the club's user. The club itself stays off until it is enabled.
set -e
getent group warroom >/dev/null || groupadd --system warroom
getent passwd warroom >/dev/null ||
	useradd --system --gid warroom --no-create-home --home-dir /var/lib/warroom --shell /usr/sbin/nologin warroom

[ -d /run/systemd/system ] || exit 0
# A unit that is masked, or that fails to start, must not fail the installation.
systemctl daemon-reload || true
case "$1" in
1) # rpm installs, perhaps after a removal that left the club enabled
	if systemctl --quiet is-enabled warroom.service; then
		systemctl start warroom.service || true
	fi
	;;
[0-9]*) # rpm upgrades
	systemctl try-restart warroom.service || true
	;;
*) # dpkg, whose helper starts only a unit that is enabled or running
	deb-systemd-invoke restart warroom.service || true
	;;
esac
