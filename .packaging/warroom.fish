# warroom completes its own commands and flags when COMP_LINE is set.
complete -c warroom -f -a '(COMP_LINE=(commandline -cp) warroom)'
complete -c warroom -F -n '__fish_seen_subcommand_from replay arena backup'
