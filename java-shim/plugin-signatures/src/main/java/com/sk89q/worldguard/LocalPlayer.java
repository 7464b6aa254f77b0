package com.sk89q.worldguard;

public interface LocalPlayer {}
