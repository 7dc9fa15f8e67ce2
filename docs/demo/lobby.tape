Output docs/demo/lobby.gif
Require warroom
Require ssh

Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Padding 12
Set Width 848
Set Height 490
Set TypingSpeed 1ms

Hide
Type "export COLORTERM=truecolor WARROOM_HOME=$(mktemp -d); cd $WARROOM_HOME; stty cols 80 rows 24"
Enter
Type "timeout 40 warroom serve --open --name 'Third floor' --listen 127.0.0.1:2299 >log 2>&1 & sleep 1"
Enter
Type `as() { [ -f $1 ] || ssh-keygen -qt ed25519 -N '' -f $1; ssh -tp 2299 -i $1 -o IdentitiesOnly=yes -o SetEnv=COLORTERM=truecolor -o UserKnownHostsFile=hosts -o StrictHostKeyChecking=no "$1@127.0.0.1" $2 $3; }`
Enter
Type "as Ann; as Bob play Ann; as Cy play Ann; as Di play Ann; as Ann play Bob; warroom club tournament start 'Winter cup' --format cup; as Ann"
Enter
Sleep 3s

# Ann joins.
Enter
Sleep 500ms
Ctrl+C
Sleep 1.5s

# Bob joins, challenges her and hides his fleet.
Enter
Sleep 1s
Type "s"
Sleep 1s
Enter
Sleep 500ms
Ctrl+C
Sleep 1.5s

# Cy and Di join and challenge her.
Enter
Sleep 1s
Ctrl+C
Sleep 1.5s
Enter
Sleep 1s
Ctrl+C
Sleep 1.5s

# Ann accepts Bob's challenge, the owner starts a cup, and she comes back to her lobby.
Ctrl+C
Sleep 2s
Show
Sleep 300ms
Screenshot docs/demo/lobby.png
Sleep 300ms
Hide
Ctrl+C
