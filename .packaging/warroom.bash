# warroom completes its own commands and flags when COMP_LINE is set.
complete -o default -C warroom warroom
