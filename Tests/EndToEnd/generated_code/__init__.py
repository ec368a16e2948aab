"""Compiles generated code against the stand-in for UIKit, runs it, and compares it with the engine."""
