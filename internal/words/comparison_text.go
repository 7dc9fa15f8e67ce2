package words

import "fmt"

// The shots within which these shares of people's classic games are won. They
// are from 54,652 games collected by cliambrown: see docs/review.md.
const tenth, quarter, half, threeQuarters = 37, 43, 49, 56

// AgainstPeople compares the shots of a classic win with those that people need.
func AgainstPeople(shots int) string {
	switch {
	case shots <= tenth:
		return fmt.Sprintf("%d shots: among the best 10%% of people's games.", shots)
	case shots <= quarter:
		return fmt.Sprintf("%d shots: among the best 25%% of people's games.", shots)
	case shots <= half:
		return fmt.Sprintf("%d shots: in the better half of people's games.", shots)
	case shots <= threeQuarters:
		return fmt.Sprintf("%d shots: close to the %d that people usually need.", shots, half)
	default:
		return AgainstUsual(shots)
	}
}

// AgainstUsual is a briefer AgainstPeople, which gives only the median.
func AgainstUsual(shots int) string {
	return fmt.Sprintf("%d shots: people usually need about %d.", shots, half)
}
