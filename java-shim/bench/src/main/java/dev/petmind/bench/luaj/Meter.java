package dev.petmind.bench.luaj;

import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.DebugLib;

/** The cheapest instruction limit that LuaJ allows: a counter in place of its debug library, with no call stack. */
final class Meter extends DebugLib {
    private static final int INSTRUCTIONS = 20_000;

    private int left;

    void refill() {
        left = INSTRUCTIONS;
    }

    @Override
    public void onInstruction(int pc, Varargs varargs, int top) {
        if (--left < 0) {
            throw new LuaError("too many instructions");
        }
    }

    @Override
    public void onCall(LuaFunction function) {}

    @Override
    public void onCall(LuaClosure closure, Varargs varargs, LuaValue[] stack) {}

    @Override
    public void onReturn() {}

    @Override
    public String traceback(int level) {
        return "";
    }
}
