package bot

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for _, c := range []struct {
		command string
		windows bool
		want    []string
	}{
		{`python3  my\ bot.py '$HOME' a;b #c`, false, []string{"python3", "my bot.py", "$HOME", "a;b", "#c"}},
		{`"C:\Program Files\py.exe" .\bots\a.py \\pc\b\`, true, []string{`C:\Program Files\py.exe`, `.\bots\a.py`, `\\pc\b\`}},
		{`py C:\Users\O'Brien\bot.py`, true, []string{"py", `C:\Users\O'Brien\bot.py`}},
		{`C:\O'Brien\py.exe C:\O'Brien\bot.py`, true, []string{`C:\O'Brien\py.exe`, `C:\O'Brien\bot.py`}},
		{`py 'my bot.py' "O'Brien"`, true, []string{"py", "my bot.py", "O'Brien"}},
	} {
		got, err := split(c.command, c.windows)
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: %q, %v", c.command, got, err)
		}
	}
}

func TestName(t *testing.T) {
	for command, want := range map[string]string{
		"/usr/bin/python3.12 -u class/ann.py --key x": "ann.py",
		"go run docs/bots/starter.go":                 "starter.go",
		"go run .":                                    "go",
		"java -cp out Admiral":                        "Admiral",
		`C:\bots\bob.exe 3`:                           "bob.exe",
		"./\x1b[31mred":                               "red",
	} {
		if got := nameOf(strings.Fields(command)); got != want {
			t.Errorf("%q is named %q, want %q", command, got, want)
		}
	}
}

func TestACommandThatCannotStartIsOneLine(t *testing.T) {
	if onWindows {
		t.Skip("Windows has no #! lines or execute permission")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("plain.py", nil, 0o600))
	for name, text := range map[string]string{"good": "#!/bin/sh\n", "bare": "print()\n", "crlf": "#!/bin/sh\r\n", "lost": "#!/no/python\n"} {
		must(t, os.WriteFile(name, []byte(text), 0o700))
	}
	for command, want := range map[string]string{
		" ":          "needs a command",
		"'bot":       "unclosed quote",
		"no-such\nx": "no-such was not found",
		"plain.py":   "not executable",
		"good":       "write ./good",
		"./bare":     "no #! line",
		"./crlf":     "Windows line ending",
		"./lost":     "/no/python, which was not found",
		"./":         "is a folder",
	} {
		_, err := New(command, DefaultMoveTime)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: %v, want %q", command, err, want)
		}
	}
}

func TestAMissingPythonGetsTheNameItHasHere(t *testing.T) {
	if onWindows {
		t.Skip("the stand-in for Python is a script")
	}
	for _, c := range [][3]string{
		{"py", "python3", "write python3"},
		{"python", "python3", "write python3"},
		{"python3", "py", "write py"},
		{"python3", "ruby", "install Python 3"},
		{"perl", "python3", "was not found"},
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		must(t, os.WriteFile(dir+"/"+c[1], nil, 0o700))
		if _, err := New(c[0]+" bot.py", DefaultMoveTime); err == nil || !strings.HasSuffix(err.Error(), c[2]) {
			t.Errorf("%s, with only %s: %v", c[0], c[1], err)
		}
	}
}
