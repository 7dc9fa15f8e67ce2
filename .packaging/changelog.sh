#!/bin/sh
# changelog.sh VERSION DATE prints the packages' changelog, in nFPM's format.
set -eu
cat <<END
- semver: $1-1
  date: $2
  packager: The warroom authors
  deb: { urgency: medium, distributions: [stable] }
  changes:
    - note: Release $1.
END
