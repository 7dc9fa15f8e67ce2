package player

// Greeter is a Bot that wants to know whom it plays. Bot is released as
// player.Bot and other programs implement it, so it cannot gain the method.
type Greeter interface{ Meet(opponent string) }
