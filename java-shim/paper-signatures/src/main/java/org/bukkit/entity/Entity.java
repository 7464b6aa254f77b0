package org.bukkit.entity;

import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Nameable;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.metadata.Metadatable;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.util.Vector;

public interface Entity extends Metadatable, CommandSender, Nameable, PersistentDataHolder {
    boolean addPassenger(Entity a);
    boolean addScoreboardTag(String a);
    int getFreezeTicks();
    double getHeight();
    Location getLocation();
    float getPitch();
    EntityType getType();
    UUID getUniqueId();
    Entity getVehicle();
    Vector getVelocity();
    double getWidth();
    World getWorld();
    double getX();
    double getY();
    float getYaw();
    double getZ();
    boolean isDead();
    boolean isInWater();
    boolean isOnGround();
    boolean isSneaking();
    boolean isTicking();
    boolean isValid();
    boolean leaveVehicle();
    void remove();
    void setCustomNameVisible(boolean a);
    void setFallDistance(float a);
    void setFreezeTicks(int a);
    void setGlowing(boolean a);
    void setGravity(boolean a);
    void setPersistent(boolean a);
    void setRotation(float a, float b);
    void setSilent(boolean a);
    void setVelocity(Vector a);
    void setVisibleByDefault(boolean a);
    boolean teleport(Location a);
}
