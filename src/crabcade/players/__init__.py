"""Accounts, saves, the reward ledger and leaderboards."""
