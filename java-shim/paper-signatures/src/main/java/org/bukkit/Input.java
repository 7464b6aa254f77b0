package org.bukkit;

public interface Input {
    boolean isBackward();
    boolean isForward();
    boolean isJump();
    boolean isLeft();
    boolean isRight();
}
