#include "app/control/transfer/Archive.h"
#include "app/control/transfer/Import.h"
#include "tests/unit/Helpers.h"

#include <random>

namespace gravwall::testing {
namespace {

using Files = QMap<QString, QByteArray>;

void writeArchive(const QString& path, const std::function<void(ArchiveWriter&)>& fill) {
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    ArchiveWriter writer(file);
    fill(writer);
    writer.finish();
}

/// The size of each file, by its name.
QMap<QString, qint64> readArchive(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    ArchiveReader reader(file);
    QMap<QString, qint64> sizes;
    while (const std::optional<EntryName> entry = reader.next()) {
        sizes.insert(entry->path, reader.contents().size());
    }
    return sizes;
}

UnpackedArchive unpack(const Scratch& scratch, const Files& files) {
    writeArchive(scratch.path("a.zip"), [&](ArchiveWriter& writer) {
        writer.add("settings.toml", "format = 1");
        for (auto file = files.begin(); file != files.end(); ++file) {
            writer.add(file.key(), *file);
        }
    });
    QFile file(scratch.path("a.zip"));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return UnpackedArchive::from(file, scratch.state());
}

TEST(Archive, holdsAsManyFilesWhenItIsReadAsWhenItIsWritten) {
    const Scratch scratch;
    writeArchive(scratch.path("a.tar"), [](ArchiveWriter& writer) {
        for (int number = 0; number < ArchiveLimits::kMostEntries; ++number) {
            writer.add(QString("presets/%1.toml").arg(number), "#");
        }
        try {
            writer.add("presets/more.toml", "#");
            ADD_FAILURE() << "one file too many was written";
        } catch (const Failure& failure) {
            EXPECT_THAT(failure.what(), HasSubstr("limit of 10000 files"));
            EXPECT_EQ(dynamic_cast<const BadInput*>(&failure), nullptr) << "an export would go on without the file";
        }
    });
    EXPECT_EQ(readArchive(scratch.path("a.tar")).size(), ArchiveLimits::kMostEntries);
}

TEST(Archive, goesOnWithoutAFileThatAnImportWouldRefuseOrSkip) {
    const Scratch scratch;
    writeArchive(scratch.path("a.zip"), [](ArchiveWriter& writer) {
        EXPECT_THROW(writer.add("presets/large.toml", QByteArray((1 << 20) + 1, '#')), BadInput);
        EXPECT_THROW(writer.add("pictures/.hidden.png", "x"), BadInput);
        EXPECT_THROW(writer.add("pictures/12:30.png", "x"), BadInput);
        writer.add("presets/fits.toml", QByteArray(1 << 20, '#'));
        writer.add("presets/empty.toml", {});
    });
    EXPECT_EQ(readArchive(scratch.path("a.zip")),
              (QMap<QString, qint64>{{"presets/fits.toml", 1 << 20}, {"presets/empty.toml", 0}}));
}

TEST(Archive, canBeReadHoweverWellItsPicturesCompress) {
    const Scratch scratch;
    const QByteArray flat(60'000'000, '\0');
    writeArchive(scratch.path("a.tgz"), [&](ArchiveWriter& writer) {
        for (int number = 0; number < 6; ++number) {
            writer.add(QString("pictures/%1.png").arg(number), flat);
        }
    });
    EXPECT_EQ(readArchive(scratch.path("a.tgz")).values(), QList<qint64>(6, flat.size()));
}

/// Few names and few files, so that they meet in every way. Each description tells where its preset came from.
Files randomPresets(std::mt19937& random, const QByteArray& origin) {
    const QStringList stems{"night", "Night", "NIGHT", "preset-", "preset-night", "preset-night-2", "é", "É"};
    const QByteArrayList nameLines{"", "", "name = ' '\n", "name = 'Night'\n", "name = 'Утро'\n", "name = 'É'\n"};
    Files files;
    for (int number = 0; number < 4; ++number) {
        files.insert("presets/" + stems[random() % stems.size()] + ".toml", nameLines[random() % nameLines.size()] +
                                                                                "description = '" + origin +
                                                                                QByteArray::number(number) + "'\n");
    }
    return files;
}

/// The name and the description of each preset that counts, by its folded name.
QMap<QString, QString> presetsIn(const Files& files) {
    StateFolder folder(Scratch().state());
    for (auto file = files.begin(); file != files.end(); ++file) {
        folder.write(file.key(), *file);
    }
    const Presets presets(folder);
    QMap<QString, QString> found;
    for (const Preset& preset : presets.all()) {
        if (!preset.builtIn) {
            found.insert(Presets::folded(preset.name), preset.name + " from " + preset.description);
        }
    }
    return found;
}

TEST(UnpackedArchive, aPresetReplacesItsNamesakesAndNoOtherOnAnyFileSystem) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const Scratch scratch;
        const Files own = randomPresets(random, "wall");
        const Files packed = randomPresets(random, "archive");
        for (auto file = own.begin(); file != own.end(); ++file) {
            scratch.write("state/" + file.key(), *file);
        }
        StateFolder folder(scratch.state());
        const Presets presets(folder);
        const Files onDisk = [&] { // Fewer, where the test itself runs on a file system that ignores case.
            Files files;
            for (const QString& file : folder.names()) {
                files.insert(file, folder.file(file).bytes);
            }
            return files;
        }();
        const UnpackedArchive unpacked = unpack(scratch, packed);
        ASSERT_EQ(unpacked.files().size(), packed.size());

        Files after = onDisk;
        for (const QString& file : unpacked.files()) {
            const auto isSameFile = [&](const QString& other) {
                return Presets::folded(other) == Presets::folded(file);
            };
            EXPECT_TRUE(onDisk.contains(file) || std::ranges::none_of(after.keys(), isSameFile)) << file.toStdString();
            after.insert(file, readFile(unpacked.pathOf(file), 1000));
        }
        for (const QString& file : unpacked.namesakesAmong(presets)) {
            after.remove(file);
        }
        QMap<QString, QString> expected = presetsIn(onDisk);
        expected.insert(presetsIn(packed));
        EXPECT_EQ(presetsIn(after), expected);
    }
}

TEST(UnpackedArchive, aPresetKeepsItsCommentsAndLeavesADamagedFileOfItsFileNameAlone) {
    const Scratch scratch;
    scratch.write("state/presets/Hall.toml", "name = 'Evening");
    const UnpackedArchive unpacked = unpack(scratch, {{"presets/Hall.toml", "# Ours\n[look]\nglow = 2\n"}});
    ASSERT_EQ(unpacked.files(), QStringList{"presets/preset-hall.toml"});
    EXPECT_EQ(readFile(unpacked.pathOf(unpacked.files().front()), 1000), "name = \"Hall\"\n# Ours\n[look]\nglow = 2\n");
}

TEST(UnpackedArchive, keepsPresetsWhoseFileNamesDifferOnlyInUnicodeForm) {
    const Scratch scratch;
    const UnpackedArchive unpacked =
        unpack(scratch, {{"presets/\u00E9.toml", "name = 'A'"}, {"presets/e\u0301.toml", "name = 'B'"}});
    EXPECT_EQ(unpacked.files().size(), 2);
}

TEST(UnpackedArchive, neverReplacesAPresetThatWasSavedAfterItWasUnpacked) {
    const Scratch scratch;
    const UnpackedArchive unpacked = unpack(scratch, {{"presets/preset-hall.toml", "name = 'Evening'"}});
    StateFolder folder(scratch.state());
    Presets presets(folder);
    presets.save("Hall", {});
    EXPECT_THAT(failureOf([&] { std::ignore = unpacked.namesakesAmong(presets); }), HasSubstr("try again"));
}

} // namespace
} // namespace gravwall::testing
