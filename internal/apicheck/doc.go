// Package apicheck holds the test that compares the module's exported API with
// two listings: release.txt, which must stay true, and added.txt, which holds
// everything exported since.
package apicheck
