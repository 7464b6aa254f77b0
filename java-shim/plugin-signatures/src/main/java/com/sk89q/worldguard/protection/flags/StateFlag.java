package com.sk89q.worldguard.protection.flags;

public class StateFlag extends Flag<StateFlag.State> {
    public enum State { DENY }

    public StateFlag(String a, boolean b) {}
}
