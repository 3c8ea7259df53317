#pragma once

#include "app/core/base/Clock.h"
#include "app/core/settings/Settings.h"

#include <QProcess>

namespace gravwall {

/// Runs hours.on_close when the wall goes dark, and hours.on_open when it lights up; and at the start whichever fits,
/// since it cannot know what a crash has left behind. One runs at a time. One that fails is tried again.
class HoursPrograms : public QObject {
public:
    explicit HoursPrograms(Clock clock);
    Q_DISABLE_COPY_MOVE(HoursPrograms)
    ~HoursPrograms() override;

    /// Call several times a second.
    void follow(const Settings& settings, bool resting);

    /// A fault lasts until its program has worked, so that the morning does not hide the night's.
    [[nodiscard]] QStringList faults() const;

private:
    struct Run {
        QString key;
        QStringList command;

        bool operator==(const Run&) const = default;
    };

    void start(const Run& run, double seconds);
    void end(const QString& failure);
    [[nodiscard]] QString failureOf(int code, QProcess::ExitStatus status) const;

    Clock m_clock;
    QProcess m_process;
    Run m_run; ///< The latest.
    QByteArray m_output;
    double m_deadline = 0;
    bool m_overdue = false;
    int m_failures = 0; ///< How often in a row the latest program has failed.
    double m_nextTry = 0;
    QMap<QString, std::pair<QStringList, QString>> m_faults; ///< By key: the command, and what became of it.
};

} // namespace gravwall
