#!/bin/sh
# Stops the club on removal, but not on an upgrade. Its data and its user stay.
set -e
if { [ "$1" = remove ] || [ "$1" = 0 ]; } && [ -d /run/systemd/system ]; then
	systemctl disable --now warroom.service
fi
