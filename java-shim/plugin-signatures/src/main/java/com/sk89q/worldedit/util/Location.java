package com.sk89q.worldedit.util;

public class Location {}
