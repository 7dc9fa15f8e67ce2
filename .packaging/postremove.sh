#!/bin/sh
# A purge disables the club. Its data and its user always stay.
set -e
if [ "$1" = purge ]; then
	# The unit is gone by now, so systemctl cannot disable it.
	rm -f /etc/systemd/system/multi-user.target.wants/warroom.service
fi
if [ -d /run/systemd/system ]; then
	systemctl daemon-reload || true
fi
