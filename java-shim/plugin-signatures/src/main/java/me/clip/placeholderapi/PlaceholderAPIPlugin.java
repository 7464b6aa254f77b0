package me.clip.placeholderapi;

public final class PlaceholderAPIPlugin {}
