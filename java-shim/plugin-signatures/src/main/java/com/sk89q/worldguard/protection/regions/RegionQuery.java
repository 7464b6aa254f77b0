package com.sk89q.worldguard.protection.regions;

import com.sk89q.worldedit.util.Location;
import com.sk89q.worldguard.LocalPlayer;
import com.sk89q.worldguard.protection.flags.StateFlag;

public class RegionQuery {
    public native StateFlag.State queryState(Location a, LocalPlayer b, StateFlag... c);
}
