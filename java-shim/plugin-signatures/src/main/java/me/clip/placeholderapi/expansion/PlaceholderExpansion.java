package me.clip.placeholderapi.expansion;

import java.util.List;
import me.clip.placeholderapi.PlaceholderAPIPlugin;
import me.clip.placeholderapi.PlaceholderHook;

public abstract class PlaceholderExpansion extends PlaceholderHook {
    public abstract String getAuthor();
    public abstract String getIdentifier();
    public final native PlaceholderAPIPlugin getPlaceholderAPI();
    public native List<String> getPlaceholders();
    public abstract String getVersion();
    public native boolean persist();
    public native boolean register();
    public final native boolean unregister();
}
