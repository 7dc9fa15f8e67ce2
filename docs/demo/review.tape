Output docs/demo/review.gif
Require warroom

Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Padding 12
Set Width 848
Set Height 490

Hide
Type@1ms "export COLORTERM=truecolor WARROOM_HOME=$(mktemp -d); stty cols 80 rows 24; warroom replay engine/record/testdata/v1/battleship.json"
Enter
Sleep 5s
Show
Sleep 300ms
Screenshot docs/demo/review.png
Sleep 300ms
