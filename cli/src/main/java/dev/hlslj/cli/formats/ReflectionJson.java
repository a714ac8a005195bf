package dev.hlslj.cli.formats;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.hlslj.Stage;
import dev.hlslj.cli.console.Json;
import dev.hlslj.reflect.ConstantBlock;
import dev.hlslj.reflect.DataType;
import dev.hlslj.reflect.ImageShape;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.reflect.ShaderEntry;
import dev.hlslj.reflect.SpecializationConstant;
import dev.hlslj.reflect.StageVariable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Writes {@code --reflect}, whose schema docs/reflection.md gives. */
public final class ReflectionJson {
    private static final int VERSION = 1;

    private interface Fields<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;

    private ReflectionJson(JsonGenerator json) {
        this.json = json;
    }

    public static String write(Reflection reflection) {
        return Json.indented(json -> new ReflectionJson(json).reflection(reflection));
    }

    private void reflection(Reflection reflection) throws IOException {
        json.writeNumberField("version", VERSION);
        objects("entryPoints", reflection.entryPoints(), this::entryPoint);
        objects("resources", reflection.resources(), this::resource);
        objects("blocks", reflection.blocks(), this::block);
        objects("specializationConstants", reflection.specializationConstants(), this::constant);
        strings("capabilities", reflection.capabilities());
        strings("extensions", reflection.extensions());
        json.writeBooleanField("needsScalarBlockLayout", reflection.needsScalarBlockLayout());
    }

    private void entryPoint(ShaderEntry entry) throws IOException {
        json.writeStringField("name", entry.name());
        json.writeStringField("stage", word(entry.stage()));
        if (!entry.groupSize().isEmpty()) {
            json.writeFieldName("groupSize");
            json.writeArray(
                    entry.groupSize().stream().mapToInt(Integer::intValue).toArray(),
                    0,
                    entry.groupSize().size());
        }
        objects("inputs", entry.inputs(), this::stageVariable);
        objects("outputs", entry.outputs(), this::stageVariable);
    }

    private void stageVariable(StageVariable variable) throws IOException {
        json.writeStringField("name", variable.name());
        json.writeStringField("semantic", variable.semantic());
        if (variable.builtIn().isEmpty()) {
            json.writeNumberField("location", variable.location());
            json.writeNumberField("component", variable.component());
            json.writeNumberField("index", variable.index());
        } else {
            json.writeStringField("builtIn", variable.builtIn());
        }
        json.writeStringField("type", variable.type().spelling());
    }

    private void resource(ResourceBinding resource) throws IOException {
        json.writeStringField("name", resource.name());
        json.writeNumberField("set", resource.set());
        json.writeNumberField("binding", resource.binding());
        json.writeStringField("register", resource.register());
        json.writeStringField("descriptorType", word(resource.descriptorType()));
        json.writeNumberField("count", resource.count());
        json.writeStringField("access", word(resource.access()));
        stages(resource.stages());
        if (resource.layout().isPresent()) {
            object("layout", resource.layout().get(), this::type);
        }
        if (resource.image().isPresent()) {
            object("image", resource.image().get(), this::image);
        }
    }

    private void image(ImageShape image) throws IOException {
        json.writeStringField("dimension", image.dimension());
        json.writeBooleanField("arrayed", image.arrayed());
        json.writeBooleanField("multisampled", image.multisampled());
        json.writeStringField("texel", image.texel().spelling());
        json.writeStringField("format", image.format());
        if (image.attachmentIndex() >= 0) {
            json.writeNumberField("attachmentIndex", image.attachmentIndex());
        }
    }

    private void block(ConstantBlock block) throws IOException {
        json.writeStringField("name", block.name());
        json.writeStringField("kind", word(block.kind()));
        stages(block.stages());
        object("layout", block.layout(), this::type);
    }

    private void constant(SpecializationConstant constant) throws IOException {
        json.writeStringField("name", constant.name());
        json.writeNumberField("id", constant.id());
        json.writeStringField("type", constant.type().spelling());
        json.writeStringField("defaultBits", "0x" + Long.toHexString(constant.defaultBits()));
    }

    private void type(DataType type) throws IOException {
        json.writeStringField("type", type.spelling());
        json.writeNumberField("size", type.size());
        if (type instanceof DataType.Vector vector) {
            json.writeStringField("scalar", vector.scalar().spelling());
            json.writeNumberField("components", vector.length());
        } else if (type instanceof DataType.Matrix matrix) {
            json.writeStringField("scalar", matrix.scalar().spelling());
            json.writeNumberField("rows", matrix.rows());
            json.writeNumberField("columns", matrix.columns());
            json.writeBooleanField("rowMajor", matrix.rowMajor());
            json.writeNumberField("stride", matrix.stride());
        } else if (type instanceof DataType.Array array) {
            json.writeNumberField("length", array.length());
            json.writeNumberField("stride", array.stride());
            object("element", array.element(), this::type);
        } else if (type instanceof DataType.Struct struct) {
            objects("members", struct.members(), member -> {
                json.writeStringField("name", member.name());
                json.writeNumberField("offset", member.offset());
                type(member.type());
            });
        }
    }

    private void stages(List<Stage> stages) throws IOException {
        strings("stages", stages.stream().map(ReflectionJson::word).toList());
    }

    private void strings(String name, List<String> values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values.toArray(new String[0]), 0, values.size());
    }

    private <T> void object(String name, T item, Fields<T> fields) throws IOException {
        json.writeObjectFieldStart(name);
        fields.write(item);
        json.writeEndObject();
    }

    private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
