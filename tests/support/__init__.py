"""Oracles and hosts that several tests share."""
