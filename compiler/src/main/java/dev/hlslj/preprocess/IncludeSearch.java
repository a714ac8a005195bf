package dev.hlslj.preprocess;

import dev.hlslj.IncludeResolver;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.source.Span;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that an {@code #include} names.
 *
 * <p>A name in quotes is looked for beside the including file, then beside the files that include that one, and then
 * in the {@code -I} folders. A name in angle brackets is looked for in the {@code -I} folders first.
 */
final class IncludeSearch {
    private final SourceLoader loader;
    private final Diagnostics diagnostics;

    /** By the name under which each was looked for; null for one that is not there or not allowed. */
    private final Map<String, @Nullable LoadedFile> known = new HashMap<>();

    private final Set<String> refused = new HashSet<>();
    private @Nullable List<Path> realRoots;

    IncludeSearch(SourceLoader loader, Diagnostics diagnostics) {
        this.loader = loader;
        this.diagnostics = diagnostics;
    }

    /** The file for a header's name, which has its quotes or brackets. Without one the job stops. */
    LoadedFile require(String header, OpenFile includer, long span) {
        LoadedFile found = find(header, includer, span);
        if (found != null) {
            return found;
        }
        String name = nameIn(header);
        if (name.equals("vk/spirv.h") || name.equals("vk/opcode_selector.h") || name.startsWith("vk/khr/")) {
            throw diagnostics.fatal(Problem.UNSUPPORTED_HEADER, span, name);
        }
        if (loader.settings.resolver() != null) {
            throw diagnostics.fatal(Problem.INCLUDE_NOT_FOUND, span, name);
        }
        List<String> folders = folders(header, includer);
        Suggestion suggestion = new Suggestion(name);
        for (String folder : folders) {
            if (refused.contains(join(folder, name))) {
                throw diagnostics.fatal(Problem.INCLUDE_NOT_ALLOWED, span, name);
            }
            offerNeighbours(suggestion, folder, name);
        }
        Report report = suggestion.label(diagnostics.report(Problem.INCLUDE_NOT_FOUND, span, name));
        if (!isAbsolute(name)) {
            report.note(Span.NONE, "looked in '" + String.join("', '", folders) + "'");
        }
        throw diagnostics.stop();
    }

    @Nullable
    LoadedFile find(String header, OpenFile includer, long span) {
        String name = nameIn(header);
        try {
            IncludeResolver resolver = loader.settings.resolver();
            if (resolver != null) {
                IncludeResolver.Include include = resolver.resolve(name, includer.inclusion.file.name());
                return include == null ? null : loader.text(include.name(), include.text());
            }
            List<String> folders = folders(header, includer);
            for (int i = 0; i < folders.size(); i++) {
                LoadedFile found = open(join(folders.get(i), name));
                if (found != null) {
                    return found;
                }
            }
            return findInAnyCase(name, folders, span);
        } catch (IOException e) {
            throw diagnostics.fatal(Problem.INCLUDE_UNREADABLE, span, name, SourceLoader.reason(e));
        }
    }

    /** Projects that were written on Windows often spell a name in another case than its file has. */
    private @Nullable LoadedFile findInAnyCase(String name, List<String> folders, long span) throws IOException {
        for (String folder : folders) {
            String onDisk = spellingOnDisk(folder, name);
            LoadedFile found = onDisk == null ? null : open(join(folder, onDisk));
            if (onDisk != null && found != null) {
                diagnostics.report(Problem.INCLUDE_LETTER_CASE, span, name, onDisk);
                return found;
            }
        }
        return null;
    }

    /** Null unless each part of the name matches exactly one entry of its folder. */
    private @Nullable String spellingOnDisk(String folder, String name) {
        String spelled = "";
        for (String part : name.split("/", -1)) {
            List<String> matches = new ArrayList<>();
            for (String entry : entries(join(folder, spelled))) {
                if (entry.equalsIgnoreCase(part)) {
                    matches.add(entry);
                }
            }
            if (matches.size() != 1 && !matches.contains(part) && !part.equals(".") && !part.equals("..")) {
                return null;
            }
            spelled += (spelled.isEmpty() ? "" : "/") + (matches.size() == 1 ? matches.get(0) : part);
        }
        return spelled;
    }

    private void offerNeighbours(Suggestion suggestion, String folder, String name) {
        String parent = name.substring(0, name.lastIndexOf('/') + 1);
        for (String entry : entries(join(folder, parent))) {
            suggestion.offer(parent + entry);
        }
    }

    /** Sorted. A folder that cannot or may not be listed has none. */
    private List<String> entries(String folder) {
        List<String> names = new ArrayList<>();
        try {
            Path path = loader.resolve(folder);
            if (Files.isDirectory(path) && isAllowed(path)) {
                try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
                    for (Path entry : listing) {
                        names.add(entry.getFileName().toString());
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            return List.of();
        }
        Collections.sort(names);
        return names;
    }

    private @Nullable LoadedFile open(String name) throws IOException {
        if (!known.containsKey(name)) {
            Path path = loader.resolve(name);
            boolean allowed = isAllowed(path);
            if (!allowed) {
                refused.add(name);
            }
            known.put(name, allowed && loader.exists(path) ? loader.file(name, path) : null);
        }
        return known.get(name);
    }

    /** The answer does not depend on whether the file is there, so it tells nothing of what lies outside. */
    private boolean isAllowed(Path path) throws IOException {
        List<Path> roots = loader.settings.roots();
        if (roots == null) {
            return true;
        }
        if (realRoots == null) {
            realRoots = new ArrayList<>();
            for (Path root : roots) {
                realRoots.add(real(loader.settings.workingDirectory().resolve(root)));
            }
        }
        Path real = real(path);
        for (Path root : realRoots) {
            if (real.startsWith(root)) {
                return true;
            }
        }
        return false;
    }

    /** The path with its links resolved, as far as it exists. */
    private static Path real(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path existing = absolute;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        int known = existing.getNameCount();
        Path real = existing.toRealPath();
        return known == absolute.getNameCount()
                ? real
                : real.resolve(absolute.subpath(known, absolute.getNameCount())).normalize();
    }

    private List<String> folders(String header, OpenFile includer) {
        Set<String> folders = new LinkedHashSet<>();
        if (header.charAt(0) == '<') {
            folders.addAll(loader.settings.folders());
        }
        for (OpenFile file = includer; file != null; file = file.parent) {
            String name = file.inclusion.file.name();
            int slash = Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar));
            folders.add(slash < 0 ? "." : name.substring(0, Math.max(slash, 1)));
        }
        folders.addAll(loader.settings.folders());
        return new ArrayList<>(folders);
    }

    private static String nameIn(String header) {
        return header.substring(1, header.length() - 1).replace("\\\\", "/").replace('\\', '/');
    }

    private static String join(String folder, String name) {
        if (isAbsolute(name) || folder.isEmpty()) {
            return name;
        }
        return folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    private static boolean isAbsolute(String name) {
        return name.startsWith("/") || name.startsWith(":/", 1);
    }
}
