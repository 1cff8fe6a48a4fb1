package dev.jspirv.maven;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Translates each {@code .ll} and {@code .bc} file of a folder into a {@code .spv} resource. */
@Mojo(name = "translate", defaultPhase = LifecyclePhase.PROCESS_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class TranslateMojo extends AbstractMojo {
  /** Where the modules are. */
  @Parameter(defaultValue = "${project.basedir}/src/main/llvm")
  private File sourceDirectory;

  /** Where the SPIR-V goes. */
  @Parameter(defaultValue = "${project.build.outputDirectory}")
  private File outputDirectory;

  /** Options of the jspirv command line. */
  @Parameter List<String> options = List.of();

  @Parameter(
      defaultValue = "${project.build.directory}/jspirv-stamps/${mojo.executionId}",
      readonly = true)
  private File stampDirectory;

  @Parameter(defaultValue = "${plugin.version}", readonly = true)
  private String version;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    Folder folder =
        new Folder(sourceDirectory.toPath(), outputDirectory.toPath(), stampDirectory.toPath());
    try {
      Folder.Summary summary = folder.update(options, version);
      getLog().info(summary.translated() + " translated, " + summary.upToDate() + " up to date");
      summary.messages().lines().forEach(summary.refused() > 0 ? getLog()::error : getLog()::warn);
      if (summary.refused() > 0) {
        throw new MojoFailureException(
            summary.refused() + " of the modules could not be translated");
      }
    } catch (IOException e) {
      throw new MojoExecutionException("cannot translate " + sourceDirectory + ": " + e, e);
    }
  }
}
