#pragma once

#include <QDateTime>

namespace gravwall {

/// A log of bounded size: NAME.log, and the older NAME.1.log to NAME.3.log. A log that cannot be written is skipped.
/// The files are for their owner alone.
class RotatingLog {
public:
    static constexpr int kOlderFiles = 3;

    RotatingLog(QString folder, QString name, qint64 bytesPerFile = qint64{1} << 20);

    /// Adds the time, and keeps the message to one line.
    void write(const QString& message, const QDateTime& time = QDateTime::currentDateTime()) const;
    /// Takes others' rights from the folder and from the logs that are in it already.
    void makePrivate() const;

private:
    [[nodiscard]] QString path(int age) const;

    QString m_folder;
    QString m_name;
    qint64 m_bytesPerFile;
};

/// Sends Qt's messages, and so ours, to the terminal.
void logToTerminal();
/// Sends the messages to logs/NAME.log in the state folder as well.
void logToFile(const QString& stateFolder, const QString& name);
/// Writes to the log file alone, since others may read the terminal or the system's journal.
void logPrivately(const QString& message);
/// Waits a little for lines that have yet to reach the log file. Call it last of all.
void finishLog();
/// Qt aborts when it finds no display. After this call, such a message ends the program with `code` and `advice`.
/// A code of 0 brings the abort back.
void exitOnFatalMessage(int code, const QString& advice = {});

/// While one exists, Qt's warnings are dropped. Trying graphics drivers in turn makes many that mean nothing; set
/// QT_LOGGING_RULES to any value to see them.
class QuietQt {
public:
    QuietQt();
    Q_DISABLE_COPY_MOVE(QuietQt)
    ~QuietQt();
};

/// While one exists, this thread's messages are kept in it, and not logged.
class HeldMessages {
public:
    HeldMessages();
    Q_DISABLE_COPY_MOVE(HeldMessages)
    ~HeldMessages();

    QStringList messages;

private:
    QStringList* m_outer;
};

} // namespace gravwall
