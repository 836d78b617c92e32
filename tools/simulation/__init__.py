"""Simulated students. They reason by themselves, and ask jogo only for a puzzle."""
