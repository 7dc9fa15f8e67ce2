Output docs/demo/war.gif
Require warroom

Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Padding 12
Set Width 848
Set Height 490
Set Framerate 10
Set TypingSpeed 110ms

Hide
Type@1ms "export COLORTERM=truecolor WARROOM_HOME=$(mktemp -d); stty cols 80 rows 24; warroom war --names Ann,Bob --seed 3"
Enter
Sleep 300ms
Show

Sleep 3.9s
Type "w"
Sleep 9s
