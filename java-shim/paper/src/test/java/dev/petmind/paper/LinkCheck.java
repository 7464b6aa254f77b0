package dev.petmind.paper;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Resolves, as a JVM would, every class, field and method that some class files refer to. */
final class LinkCheck {
    private final ClassLoader loader;
    private final Set<String> broken = new TreeSet<>();
    private final Map<String, Shape> shapes = new HashMap<>();

    /** A class, with each member as its name, its descriptor, and whether it is static. */
    private record Shape(boolean isInterface, List<String> parents, Set<String> members) {}

    private LinkCheck(ClassLoader loader) {
        this.loader = loader;
    }

    /** Takes a folder of classes, and the class path of the API to link them against. */
    public static void main(String[] arguments) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String entry : (arguments[0] + File.pathSeparator + arguments[1]).split(File.pathSeparator)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (var loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
                Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            List<Path> classes = files.filter(file -> file.toString().endsWith(".class")).toList();
            Set<String> broken = new TreeSet<>();
            for (Path file : classes) {
                broken.addAll(check(Files.readAllBytes(file), loader));
            }
            if (classes.isEmpty() || !broken.isEmpty()) {
                throw new LinkageError("not in the newest API:\n" + String.join("\n", broken));
            }
            System.out.println("paper: " + classes.size() + " class files link against the newest API");
        }
    }

    static Set<String> check(byte[] classFile, ClassLoader api) {
        LinkCheck check = new LinkCheck(api);
        new ClassReader(classFile).accept(new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                // A listener names its event only here.
                List.of(Type.getArgumentTypes(type)).forEach(check::requireType);
                return check.new References();
            }
        }, 0);
        return check.broken;
    }

    private final class References extends MethodVisitor {
        References() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            requireType(Type.getObjectType(type));
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
            requireMember(owner, member(name, type, isStatic), null);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            requireMember(owner, member(name, type, opcode == Opcodes.INVOKESTATIC), isInterface);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... constants) {
            for (Object constant : constants) {
                if (constant instanceof Handle target) {
                    boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
                    String member = member(target.getName(), target.getDesc(), isStatic);
                    requireMember(target.getOwner(), member, target.isInterface());
                }
            }
        }
    }

    private static String member(String name, String type, boolean isStatic) {
        return name + " " + type + (isStatic ? " static" : "");
    }

    private static boolean isForeign(String name) {
        return !name.startsWith("java/") && !name.startsWith("dev/petmind/bridge/") && !name.startsWith("[");
    }

    private void requireType(Type type) {
        String name = type.getInternalName();
        if (type.getSort() == Type.OBJECT && isForeign(name) && shape(name) == null) {
            broken.add(name);
        }
    }

    private void requireMember(String owner, String member, Boolean isInterface) {
        if (!isForeign(owner)) {
            return;
        }
        if (!declares(owner, member)) {
            broken.add(owner + "." + member);
        } else if (isInterface != null && isInterface != shape(owner).isInterface()) {
            broken.add(owner + (isInterface ? " is no longer an interface" : " has become an interface"));
        }
    }

    private boolean declares(String owner, String member) {
        Shape shape = shape(owner);
        return shape != null && (shape.members().contains(member)
                || !member.startsWith("<init>") && shape.parents().stream().anyMatch(it -> declares(it, member)));
    }

    private Shape shape(String name) {
        return shapes.computeIfAbsent(name, this::read);
    }

    private Shape read(String name) {
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            if (in == null) {
                return null;
            }
            byte[] bytes = in.readAllBytes();
            // ASM refuses class files newer than itself, though their lists of members read the same.
            bytes[7] = (byte) Math.min(bytes[7], Opcodes.V21);
            ClassReader reader = new ClassReader(bytes);
            Set<String> members = new HashSet<>();
            reader.accept(new ClassVisitor(Opcodes.ASM9) {
                @Override
                public FieldVisitor visitField(int access, String field, String type, String generic, Object value) {
                    members.add(member(field, type, (access & Opcodes.ACC_STATIC) != 0));
                    return null;
                }

                @Override
                public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] ex) {
                    members.add(member(method, type, (access & Opcodes.ACC_STATIC) != 0));
                    return null;
                }
            }, ClassReader.SKIP_CODE);
            List<String> parents =
                    Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces())).toList();
            return new Shape((reader.getAccess() & Opcodes.ACC_INTERFACE) != 0, parents, members);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
