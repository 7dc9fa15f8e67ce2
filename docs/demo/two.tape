Output docs/demo/two.gif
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
Type@1ms "export COLORTERM=truecolor WARROOM_HOME=$(mktemp -d); stty cols 80 rows 24; warroom battleship --vs friend --names Ann,Bob --seed 4"
Enter
Sleep 500ms
Type "s"
Sleep 400ms
Enter
Sleep 300ms
Space
Type "d3"
Enter
Type "h2"
Enter
Type "b8"
Enter
Type "j6"
Enter
Type "f7"
Enter
Sleep 600ms
Enter
Sleep 300ms
Space
Sleep 300ms
Show

# A turn is the aim, Enter and Space.
Sleep 700ms
Down
Right 2
Sleep 300ms
Enter
Sleep 1.6s
Space
Sleep 700ms
Up 2
Left 2
Sleep 300ms
Enter
Sleep 1.6s
Space
Sleep 700ms
Right
Sleep 300ms
Enter
Sleep 2.5s
