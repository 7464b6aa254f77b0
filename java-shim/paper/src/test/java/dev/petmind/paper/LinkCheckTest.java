package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** The link check notices the ways in which Paper has changed before. */
class LinkCheckTest {
    private static Set<String> calling(int opcode, String owner, String name, String type) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V21, 0, "Caller", null, "java/lang/Object", null);
        writer.visitMethod(0, "call", "()V", null, null)
                .visitMethodInsn(opcode, owner, name, type, opcode == Opcodes.INVOKEINTERFACE);
        return LinkCheck.check(writer.toByteArray(), LinkCheckTest.class.getClassLoader());
    }

    @Test
    void anInheritedMethodLinks() {
        assertEquals(Set.of(), calling(Opcodes.INVOKEINTERFACE, "org/bukkit/entity/Fox", "remove", "()V"));
    }

    @Test
    void aChangedReturnTypeDoesNot() {
        assertEquals(Set.of("org/bukkit/entity/Fox.remove ()Z"),
                calling(Opcodes.INVOKEINTERFACE, "org/bukkit/entity/Fox", "remove", "()Z"));
    }

    @Test
    void norDoesAnEnumThatHasBecomeAnInterface() {
        assertEquals(Set.of("org/bukkit/Sound has become an interface"),
                calling(Opcodes.INVOKEVIRTUAL, "org/bukkit/Sound", "getKey", "()Lorg/bukkit/NamespacedKey;"));
    }
}
