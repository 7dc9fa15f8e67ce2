#!/bin/sh
# Makes the club's user. The club itself stays off until it is enabled.
set -e
getent passwd warroom >/dev/null ||
	useradd --system --user-group --no-create-home --home-dir /var/lib/warroom --shell /usr/sbin/nologin warroom
if [ -d /run/systemd/system ]; then
	systemctl daemon-reload
	systemctl try-restart warroom.service
fi
