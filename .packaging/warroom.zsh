#compdef warroom
# warroom completes its own commands and flags when COMP_LINE is set.
local -a found
found=(${(f)"$(COMP_LINE="${words[1,CURRENT]}" warroom)"})
compadd -a found || _files
