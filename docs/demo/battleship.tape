Output docs/demo/battleship.gif
Require warroom

Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Padding 12
Set Width 848
Set Height 490
Set Framerate 20
Set TypingSpeed 110ms

Hide
Type@1ms "export COLORTERM=truecolor WARROOM_HOME=$(mktemp -d); stty cols 80 rows 24; warroom battleship --vs hard --names Ann --seed 4"
Enter
Sleep 300ms
Show

Sleep 500ms
Down
Right 2
Enter
Down 2
Type "r"
Right 5
Enter
Sleep 400ms
Type "s"
Sleep 900ms
Enter
Sleep 700ms

Down 2
Left 2
Enter
Sleep 1.3s
Type "e1"
Enter
Sleep 1.3s
Up
Enter
Sleep 1.3s
Down 2
Enter
Sleep 1.3s
Down
Enter
Sleep 2.5s
