package membership

import "time"

// NewsID numbers the items of news, in the order in which they happened.
type NewsID int64

// NewsKind says what an item of news is about.
type NewsKind string

// The kinds of news.
const (
	ResultNews     NewsKind = "result"
	ChallengeNews  NewsKind = "challenge"
	DeclineNews    NewsKind = "decline"
	LapseNews      NewsKind = "lapse"
	MemberNews     NewsKind = "member"
	RenameNews     NewsKind = "rename"
	DailyNews      NewsKind = "daily"
	TournamentNews NewsKind = "tournament"
	OwnerNews      NewsKind = "owner"
	ReminderNews   NewsKind = "reminder" // only for the webhook
)

// News is one thing that has happened in a club. It tells nothing of shots fired ahead.
type News struct {
	ID     NewsID     `json:"-"`
	At     time.Time  `json:"at"`
	Kind   NewsKind   `json:"kind"`
	Game   GameNumber `json:"game,omitempty"`
	Text   string     `json:"text"`
	Yours  bool       `json:"yours"`
	Unread bool       `json:"unread"`
}
