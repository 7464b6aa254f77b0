package org.bukkit.block.data;

public interface Ageable extends BlockData {
    int getAge();
    int getMaximumAge();
    void setAge(int a);
}
