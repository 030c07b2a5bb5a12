"""Signing in through OAuth 2 and OpenID Connect providers."""
